def shell() -> None:
    pass
