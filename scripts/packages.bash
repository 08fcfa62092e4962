# Sourced by the other scripts: installs the Debian or Ubuntu packages that are missing.

# Is this command, header (NAME.h), package of pkg-config (NAME.pc), PHP extension (NAME.so) or absolute path there?
# Of ONE|OTHER, either will do.
# shellcheck disable=SC2016 # the variable in quotes is PHP's
have() {
    case $1 in
        *\|*) have "${1%%|*}" || have "${1#*|}" ;;
        /*) [[ -e $1 ]] ;;
        *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
        *.h) echo "#include <$1>" | cc -E -x c - >/dev/null 2>&1 ;;
        opcache.so) php -m 2>/dev/null | grep OPcache >/dev/null || have "$(php-config --extension-dir 2>/dev/null)/$1" ;;
        *.so) php -r 'exit(extension_loaded($argv[1]) || is_file(PHP_EXTENSION_DIR . "/$argv[1].so") ? 0 : 1);' "${1%.so}" 2>/dev/null ;;
        *) command -v "$1" >/dev/null ;;
    esac
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# name_packages DEBIAN-PACKAGE...: tells how to install them on this system, as far as that is known.
name_packages() {
    local tool name own names=()
    for tool in 'apk add' 'dnf install' 'brew install' ''; do
        ! have "${tool% *}" || break
    done
    for name; do
        own=$(awk -v name="$name" -v tool="${tool% *}" \
            'NR == 1 { for (i = 2; i <= NF; i++) if ($i == tool) column = i } $1 == name && column { print $column }' \
            packaging/package-names.txt)
        [[ $own ]] || tool=
        names+=("${own//,/ }")
    done
    if [[ $tool ]]; then
        echo "Please install what is missing: $tool ${names[*]}"
    else
        echo "Please install what Debian calls: $*"
    fi
}

# need THING:PACKAGE...
need() {
    local pair missing=()
    for pair in "$@"; do
        have "${pair%:*}" || missing+=("${pair##*:}")
    done
    ((${#missing[@]})) || return 0

    if ! have apt-get; then
        name_packages "${missing[@]}" >&2
        return 1
    fi
    echo "Installing with apt-get: ${missing[*]}"
    as_root apt-get update -qq || echo "Some package lists could not be updated; going on." >&2
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}"
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}
