<?php

namespace App\Service;

final class Labels
{
    private ?array $labels = null;

    public function get(string $key): string
    {
        $this->labels ??= $this->load();

        return $this->labels[$key] ?? $key;
    }

    private function load(): array
    {
        $labels = [];
        foreach (range(1, 150) as $number) {
            $labels["label.$number"] = ucfirst("label $number");
        }
        return $labels;
    }
}
