"""Read a questionnaire's answers as survey tools export them and as people save them."""

from evaluation.readers.survey.reading import read_survey

__all__ = ["read_survey"]
