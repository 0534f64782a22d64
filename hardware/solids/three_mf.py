"""Writes the STL's own triangles as a 3MF file.

build123d's writer meshes the part again, refuses some sound parts, and adds random ids.
"""

import zipfile
from pathlib import Path
from typing import Any

_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_MICROSOFT = "http://schemas.microsoft.com/3dmanufacturing"


def write_3mf(mesh: Any, path: Path) -> None:
    vertices = (f'<vertex x="{x:.5f}" y="{y:.5f}" z="{z:.5f}"/>' for x, y, z in mesh.vertices)
    triangles = (f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in mesh.faces)
    files = {
        "[Content_Types].xml": f"""<Types xmlns="{_PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>""",
        "_rels/.rels": f"""<Relationships xmlns="{_PACKAGE}/relationships">
<Relationship Id="rel0" Target="/3D/3dmodel.model" Type="{_MICROSOFT}/2013/01/3dmodel"/>
</Relationships>""",
        "3D/3dmodel.model": f"""<model unit="millimeter" xmlns="{_MICROSOFT}/core/2015/02">
<resources><object id="1" name="{path.stem}" type="model"><mesh>
<vertices>{"".join(vertices)}</vertices>
<triangles>{"".join(triangles)}</triangles>
</mesh></object></resources>
<build><item objectid="1"/></build>
</model>""",
    }
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            xml = f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'
            archive.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED)  # a fixed date
