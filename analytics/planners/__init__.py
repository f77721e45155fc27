"""From a question to a query: by grammar (`builtin`), by a chat model (`model`), or as an analysis (`analyses`)."""
