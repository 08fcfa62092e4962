<?php

namespace App;

use Doctrine\Common\Collections\ArrayCollection;
use Doctrine\Common\Collections\Collection;
use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Post
{
    #[ORM\Id, ORM\Column, ORM\GeneratedValue]
    public int $id;

    /** @var Collection<int, Tag> */
    #[ORM\OneToMany(targetEntity: Tag::class, mappedBy: 'post')]
    private Collection $tags;

    public function __construct(#[ORM\Column] public string $title)
    {
        $this->tags = new ArrayCollection();
    }

    /** @return list<string> */
    public function tagNames(): array
    {
        return array_column($this->tags->toArray(), 'name');
    }
}
