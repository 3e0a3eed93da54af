"""The MkDocs theme `slidesite`: the stand-alone site's look around MkDocs's pages."""
