#!/usr/bin/env bash
# Makes a Debian package of a finished build, and prints its path. It takes the build folder.
set -euo pipefail
umask 022
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# An install can be moved, so the build's own prefix does not matter.
meson install -C "$build" --destdir "$work/staged" --no-rebuild --strip --quiet
mkdir -p package/DEBIAN debian
mv "$(dirname "$(dirname "$(find staged -path '*/bin/sortie')")")" package/usr
gzip -9n package/usr/share/man/man6/sortie.6
cp package/usr/share/doc/sortie/LICENSE package/usr/share/doc/sortie/copyright

touch debian/control
libraries=$(dpkg-shlibdeps -O package/usr/bin/* 2>warnings) || { cat warnings >&2 && exit 1; }
version=$("$build/sortie" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)
cat >package/DEBIAN/control <<END
Package: sortie
Version: $version
Architecture: $architecture
Maintainer: The Sortie contributors
Installed-Size: $(du -sk package/usr | cut -f1)
Depends: ${libraries#*=}, fonts-dejavu-core
Suggests: tiled
Section: games
Priority: optional
Description: turn-based isometric tactics engine, with a campaign
 Battles among heights, walls and wings. Units, abilities, levels and AI are
 Lua, and every mod gets save, undo and replay by itself.
END
deb=$build/sortie_${version}_$architecture.deb
dpkg-deb --root-owner-group --build package "$deb" >/dev/null
echo "$deb"
