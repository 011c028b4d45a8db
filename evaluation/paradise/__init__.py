"""PARADISE (Walker, Litman, Kamm and Abella 1997): satisfaction regressed on task success and costs."""

import warnings

# statsmodels 0.13, the newest that installs beside Rasa, sets this off on import. No user can act on it.
warnings.filterwarnings("ignore", "pandas.Int64Index is deprecated", FutureWarning)
