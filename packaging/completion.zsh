#compdef benchseg
# Completion for benchseg, in Zsh. It asks the command for its options.

if ((CURRENT == 2)); then
    compadd -- $($words[1] --help | sed -n '/^Commands:/,/^$/ s/^  \([a-z]*\) .*/\1/p') --help --version
elif [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $words[2] --help 2>/dev/null | sed -n 's/^  .\{4\}\(--[a-z-]*\).*/\1/p')
else
    _files
fi
