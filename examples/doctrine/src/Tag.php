<?php

namespace App;

use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Tag
{
    #[ORM\Id, ORM\Column, ORM\GeneratedValue]
    public int $id;

    public function __construct(
        #[ORM\ManyToOne(inversedBy: 'tags')] public Post $post,
        #[ORM\Column] public string $name,
    ) {
    }
}
