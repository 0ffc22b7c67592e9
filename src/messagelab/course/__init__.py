"""The lessons as files: handing them out, running them and grading them."""
