<?php

namespace App\Twig;

use App\Service\Labels;
use Twig\Extension\AbstractExtension;
use Twig\TwigFilter;

final class TextExtension extends AbstractExtension
{
    public function __construct(private Labels $labels)
    {
    }

    public function getFilters(): array
    {
        return [
            new TwigFilter('excerpt', [$this, 'excerpt']),
            new TwigFilter('slug', [$this, 'slug']),
            new TwigFilter('label', [$this, 'label']),
        ];
    }

    public function excerpt(string $text): string
    {
        return substr($text, 0, 200);
    }

    public function slug(string $text): string
    {
        return strtolower(strtr($text, ' ', '-'));
    }

    public function label(string $key): string
    {
        return $this->labels->get($key);
    }
}
