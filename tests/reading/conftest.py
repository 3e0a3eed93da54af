import pytest

from slidesite.readers.paper import read_paper


@pytest.fixture(params=["pdfium", "pdfminer"])
def read(request):
    """Reads sheets or bytes, with each back end in turn."""
    return lambda pdf: read_paper(pdf if isinstance(pdf, bytes) else pdf.pdf(), backend=request.param)
