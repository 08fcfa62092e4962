<?php

declare(strict_types=1);

namespace Mailroom;

final class ResizeImage
{
    public function __construct(public readonly int $width)
    {
    }
}
