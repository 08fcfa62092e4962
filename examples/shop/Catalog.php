<?php

namespace Shop;

final class Product
{
    public function __construct(public int $id, public string $name, public int $cents)
    {
    }
}

final class Catalog
{
    private const WOODS = ['Oak', 'Ash', 'Pine'];
    private const PIECES = ['table', 'chair', 'bench & cushion', 'shelf', 'desk'];

    /** @param list<Product> $products */
    private function __construct(private array $products)
    {
    }

    public static function load(int $count): self
    {
        return new self(array_map(self::product(...), range(1, $count)));
    }

    private static function product(int $id): Product
    {
        $name = self::WOODS[$id % count(self::WOODS)] . ' ' . self::PIECES[$id % count(self::PIECES)];
        return new Product($id, "$name no. $id", 1000 + crc32("price $id") % 200000);
    }

    /** @return list<Product> the matches, cheapest first */
    public function search(string $word): array
    {
        $found = array_filter($this->products, fn (Product $item): bool => stripos($item->name, $word) !== false);
        usort($found, fn (Product $a, Product $b): int => $a->cents <=> $b->cents);
        return $found;
    }
}
