<?php

// A shop's listing page, small enough to read and large enough to measure.

namespace Shop;

require __DIR__ . '/Catalog.php';
require __DIR__ . '/Page.php';

$products = Catalog::load(1500)->search($_GET['q'] ?? 'oak');
echo (new Page('Furniture'))->render($products);
