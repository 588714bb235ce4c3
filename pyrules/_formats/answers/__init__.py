"""Answers, as people and programs write them down."""
