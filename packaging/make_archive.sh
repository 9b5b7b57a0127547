#!/usr/bin/env bash
# usage: make_archive.sh ARCHIVE FOLDER [copy FILE PLACE | link TARGET PLACE]...
# The bytes of the archive depend on nothing but the places and the contents.
set -euo pipefail

archive=$1 folder=$2
shift 2
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

while (($# > 0)); do
  place=$stage/$folder/$3
  mkdir -p "${place%/*}"
  case $1:$3 in
    link:*) ln -s "$2" "$place" ;;
    copy:bin/*) install -m 755 "$2" "$place" ;;
    copy:*) install -m 644 "$2" "$place" ;;
  esac
  shift 3
done

tar --create --directory="$stage" --format=gnu --sort=name --mtime=2000-01-01T00:00:00Z \
  --owner=0 --group=0 --numeric-owner --mode=a=rX,u+w,a-s "$folder" | gzip --no-name > "$archive"
