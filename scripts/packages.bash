# Sourced by the other scripts: installs the Debian or Ubuntu packages that are missing.

# Is this command, header (NAME.h), PHP extension (NAME.so) or absolute path there?
# shellcheck disable=SC2016 # the variable in quotes is PHP's
have() {
    case $1 in
        /*) [[ -e $1 ]] ;;
        *.h) echo "#include <$1>" | cc -E -x c - >/dev/null 2>&1 ;;
        opcache.so) php -m 2>/dev/null | grep OPcache >/dev/null || have "$(php-config --extension-dir 2>/dev/null)/$1" ;;
        *.so) php -r 'exit(extension_loaded($argv[1]) || is_file(PHP_EXTENSION_DIR . "/$argv[1].so") ? 0 : 1);' "${1%.so}" 2>/dev/null ;;
        *) command -v "$1" >/dev/null ;;
    esac
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need THING:PACKAGE...
need() {
    local pair missing=()
    for pair in "$@"; do
        have "${pair%:*}" || missing+=("${pair##*:}")
    done
    ((${#missing[@]})) || return 0

    if ! have apt-get; then
        echo "Please install what Debian calls: ${missing[*]}" >&2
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
