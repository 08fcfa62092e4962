# Sourced by the steps of action.yml.
set -eo pipefail # an input that is empty may be unset
shopt -s inherit_errexit lastpipe

# configure_git KEY VALUE: adds a setting for the rest of this step, without changing any file.
configure_git() {
    local index=${GIT_CONFIG_COUNT:-0}
    export "GIT_CONFIG_KEY_$index=$1" "GIT_CONFIG_VALUE_$index=$2" GIT_CONFIG_COUNT=$((index + 1))
}

# In a container job the workspace belongs to the runner's user, so git refuses it. The exception that actions/checkout
# makes ends with its own step. Git reads safe.directory from the environment since 2.38, but takes "FOLDER/*" only
# since 2.46, so each repository is named.
trust_workspace() {
    local entry
    while IFS= read -rd '' entry; do
        configure_git safe.directory "${entry%/.git}"
    done < <(find "$(realpath "$GITHUB_WORKSPACE")" -name .git -prune -print0 2>/dev/null)
}

# print_report MAX_BYTES: prints the report and any advice, or those of its lines that fit. The notice of that and the
# advice then come first, because the cut may fall inside a table or a folded section.
print_report() {
    local report=$BENCHSEG_WORK/reports/report.md advice=$BENCHSEG_WORK/advice
    if (($(wc -c <"$report") <= $1)); then
        cat "$report" "$advice"
    else
        printf "This report is cut short. The action's output \`reports\` has all of it.\n\n"
        cat "$advice"
        head -c "$1" "$report" | sed '$d' |
            awk '{ print } /^<\/?details>$/ { open = !open } END { if (open) print "\n</details>" }'
    fi
}
