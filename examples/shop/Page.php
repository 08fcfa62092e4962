<?php

namespace Shop;

final class Page
{
    public function __construct(private string $title)
    {
    }

    /** @param list<Product> $products */
    public function render(array $products): string
    {
        $items = implode("\n", array_map($this->item(...), $products));
        return "<!doctype html>\n<title>$this->title</title>\n<ul>\n$items\n</ul>\n";
    }

    private function item(Product $product): string
    {
        $name = htmlspecialchars($product->name);
        return "<li><a href=\"/{$this->slug($product->name)}\">$name</a> {$this->price($product->cents)}</li>";
    }

    private function slug(string $name): string
    {
        return preg_replace('/[^a-z0-9]+/', '-', strtolower($name));
    }

    private function price(int $cents): string
    {
        return '€' . number_format($cents / 100, 2);
    }
}
