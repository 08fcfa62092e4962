<?php

namespace App\Entity;

use Doctrine\Common\Collections\ArrayCollection;
use Doctrine\Common\Collections\Collection;
use Doctrine\ORM\Mapping as ORM;

#[ORM\Entity]
class Post
{
    #[ORM\Id, ORM\GeneratedValue, ORM\Column]
    private ?int $id = null;

    #[ORM\ManyToMany(targetEntity: Tag::class)]
    private Collection $tags;

    public function __construct(
        #[ORM\Column] private string $title,
        #[ORM\Column(type: 'text')] private string $content,
        #[ORM\ManyToOne] private Author $author,
        array $tags
    ) {
        $this->tags = new ArrayCollection($tags);
    }

    public function getTitle(): string
    {
        return $this->title;
    }

    public function getContent(): string
    {
        return $this->content;
    }

    public function getAuthor(): Author
    {
        return $this->author;
    }

    public function getTags(): Collection
    {
        return $this->tags;
    }
}
