# Sourced by the scripts that test with a PHP of scripts/get-php.

# use_php NAME: puts that PHP first in PATH, sets $prefix, and enters a copy of the tree for its build.
# Says why and returns 1 if it cannot be had here.
use_php() {
    local status=0 copy
    prefix=$(scripts/get-php "$1") || status=$?
    if ((status == 3)); then
        echo "SKIPPED: PHP $1 cannot be had here, for the reason above."
        return 1
    fi
    ((status == 0)) || exit "$status"

    copy=$prefix/benchseg${2:+-$2}
    mkdir -p "$copy"
    find "$copy" -name '*.phpt' -delete
    git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cT - | tar -xC "$copy"
    cd "$copy" || exit
    PATH=$prefix/bin:$PATH
}
