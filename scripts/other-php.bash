# Sourced by the scripts that test with a PHP of scripts/get-php.

# Prints a folder that has a link to each program in PATH, except PHP's.
all_but_php() {
    local folder=$prefix/other-programs folders one
    rm -rf "$folder" && mkdir "$folder"
    IFS=: read -ra folders <<<"$PATH"
    for one in "${folders[@]}"; do
        # The first of a name stays.
        find "$one/" -maxdepth 1 ! -type d ! -name 'php*' ! -name 'phar*' -exec ln -st "$folder" {} + 2>/dev/null || true
    done
    echo "$folder"
}

# use_php NAME [COPY]: makes that the only PHP in PATH, sets $prefix, and enters a copy of the tree for its build.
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
    find "$copy" \( -name '*.phpt' -o -path "$copy/src/*.c" \) -delete # some may be gone, and the rest keep their times
    git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cT - | tar -xC "$copy"
    cd "$copy" || exit
    PATH=$prefix/bin:$(all_but_php)
}
