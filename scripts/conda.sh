# shellcheck shell=bash
# Environments from conda-forge, for the tools that Debian lacks. Source packages.sh first.

# conda_environment FOLDER FILE: makes FOLDER from the environment FILE, unless it already is.
conda_environment() {
  local folder=$1 file=$2 conda
  ! cmp -s "$file" "$folder/made-from.yml" || return 0
  conda=$(type -P micromamba || type -P mamba || type -P conda) || {
    echo "This needs micromamba, mamba or conda on the PATH, to install $file from conda-forge." >&2
    exit 1
  }
  echo "About to install into $folder, from conda-forge, what $file lists." >&2
  rm -rf "$folder"
  "$conda" env create --yes --quiet --prefix "$folder" --file "$file" >&2 </dev/null
  cp "$file" "$folder/made-from.yml"
}

# install_wheel FOLDER WHEEL
install_wheel() {
  "$1/bin/python" -m pip install --quiet --no-deps --no-index --force-reinstall \
    --root-user-action=ignore "$2"
}
