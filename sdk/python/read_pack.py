"""Lists a pack's scenes and meshes. It needs the reader that `flatc --python pack.fbs` writes."""
import struct
import sys
import zlib
from pathlib import Path

from polku.pack.Pack import Pack

data = Path(sys.argv[1]).read_bytes()
checksum = zlib.crc32(data[20:], zlib.crc32(data[:16]))
if data[4:20] not in [b"PLKU" + struct.pack("<III", version, len(data), checksum) for version in (1, 2)]:
    sys.exit("This is not a whole pack of version 1 or 2.")

pack = Pack.GetRootAs(data)
for scene in map(pack.Scenes, range(pack.ScenesLength())):
    for mesh in map(scene.Meshes, range(scene.MeshesLength())):
        polygons = mesh.ChunkPolygonStart(mesh.ChunkPolygonStartLength() - 1)
        print(scene.Name().decode(), mesh.Radius(), polygons)
