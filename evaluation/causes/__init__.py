"""Signs in a log of the causes of low ratings that Shen et al. (2023) list."""
