<?php

namespace App\Repository;

use App\Entity\Author;
use Doctrine\ORM\EntityManager;

final class PostRepository
{
    public function __construct(private EntityManager $entities)
    {
    }

    public function findLatest(): array
    {
        $query = 'SELECT p, a, t FROM App\Entity\Post p JOIN p.author a JOIN p.tags t WHERE p.id > 48';
        $posts = $this->entities->createQuery($query)->getResult();

        return $posts;
    }

    public function countBy(Author $author): int
    {
        $query = $this->entities->createQuery('SELECT COUNT(p) FROM App\Entity\Post p WHERE p.author = :author');

        return $query->setParameter('author', $author)->getSingleScalarResult();
    }
}
