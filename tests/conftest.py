import gc


def pytest_collection_finish():
    """The libraries' million objects are here to stay. Not searching them for cycles saves a twentieth of the time."""
    gc.freeze()
    gc.set_threshold(100_000)
