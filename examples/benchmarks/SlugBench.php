<?php

// Three ways to make a part of a URL from a product's name.

namespace Shop;

final class SlugBench
{
    private string $name = 'Oak bench & cushion no. 12';

    public function benchPattern(): string
    {
        return preg_replace('/[^a-z0-9]+/', '-', strtolower($this->name));
    }

    public function benchWords(): string
    {
        return implode('-', str_word_count(strtolower($this->name), 1, '0..9'));
    }

    public function benchLetters(): string
    {
        $slug = '';
        foreach (str_split(strtolower($this->name)) as $letter) {
            $isPlain = strspn($letter, 'abcdefghijklmnopqrstuvwxyz0123456789') === 1;
            $slug .= $isPlain ? $letter : (str_ends_with($slug, '-') ? '' : '-');
        }
        return $slug;
    }
}
