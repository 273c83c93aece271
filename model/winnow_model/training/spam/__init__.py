"""Train the default spam model: real sections, model-written scenes, fitting, and the model card."""
