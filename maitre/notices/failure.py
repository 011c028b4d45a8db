"""Why a notice didn't go."""


class NotSent(Exception):
    """Its text is for the owner, and holds no secret. `refused` means that the next notice may well get through."""

    def __init__(self, cause: str, *, refused: bool = False) -> None:
        super().__init__(cause[:300])
        self.refused = refused


def cause_of(error: BaseException) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error) or type(error).__name__
