"""Checked exercises: the checker, the grader, and one module of solutions and hints for each chapter."""
