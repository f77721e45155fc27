"""Apache Ossie semantic models, read as an edit of a source's knowledge and written from it."""
