"""The typed plan, which words, the page's editor, analyses, reports and API clients all make."""
