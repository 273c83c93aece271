# Each target sets up what it needs. Without make: python scripts/tasks.py TARGET [ARGS]
PYTHON ?= python3
TARGETS := run test lint models bench dist lock wheels

.PHONY: $(TARGETS)
$(TARGETS):
	@$(PYTHON) scripts/tasks.py $@ $(ARGS)
