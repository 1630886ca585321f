#!/bin/sh
# Stands in for Codex's sandbox helper, which cannot start inside hookrig's sandbox. It runs the
# command as it is, so that hookrig's sandbox alone confines it.
while [ $# -gt 0 ] && [ "$1" != -- ]; do
  shift
done
shift
exec "$@"
