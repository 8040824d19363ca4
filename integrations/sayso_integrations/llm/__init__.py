"""A language model as the drafter, through pydantic-ai. Only a chart with `drafting` uses it."""
