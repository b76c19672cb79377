"""Words, sentences and languages, without a model."""
