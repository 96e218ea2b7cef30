# Usage: enter-root.sh ROOT REPOSITORY TARGET COMMAND…
# Shows two folders inside another root, and runs a command there. Run it under `unshare --mount`:
# the mounts then belong to this one process, so deleting the root can never reach through them.
set -e
root=$1 repository=$2 target=$3
shift 3
for folder in /dev /proc "$repository" "$target"; do
  mkdir -p "$root$folder"
  mount --rbind "$folder" "$root$folder"
done
exec chroot "$root" env --chdir="$PWD" "$@"
