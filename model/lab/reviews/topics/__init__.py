"""Trains the tagger that finds which words give an opinion, on which topic and on which side."""
