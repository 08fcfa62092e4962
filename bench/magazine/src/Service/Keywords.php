<?php

namespace App\Service;

final class Keywords
{
    /** The first ten different words of the posts. */
    public function of(array $posts): array
    {
        $words = array_merge(...array_map(fn ($post): array => explode(' ', $post->getContent()), $posts));

        return array_slice($this->distinct($words), 0, 10);
    }

    private function distinct(array $words): array
    {
        $seen = [];
        foreach ($words as $word) {
            $seen[$word] = $word;
        }
        return array_values($seen);
    }
}
