<?php

final class Post
{
    /** @var list<string>|null */
    private ?array $tags = null;

    private function __construct(private PDO $db, public readonly int $id, public readonly string $title)
    {
    }

    /** @return array<int, Post> by id */
    public static function latest(PDO $db): array
    {
        $posts = [];
        foreach ($db->query('SELECT id, title FROM post ORDER BY id DESC LIMIT 20') as [$id, $title]) {
            $posts[$id] = new self($db, $id, $title);
        }
        self::loadTags($db, $posts);
        return $posts;
    }

    /** @return list<string> */
    public function tags(): array
    {
        if ($this->tags === null) {
            $statement = $this->db->prepare('SELECT name FROM tag WHERE post_id = ?');
            $statement->execute([$this->id]);
            $this->tags = $statement->fetchAll(PDO::FETCH_COLUMN);
        }
        return $this->tags;
    }

    /** @param array<int, Post> $posts */
    private static function loadTags(PDO $db, array $posts): void
    {
        $ids = implode(', ', array_keys($posts));
        $statement = $db->query("SELECT post_id, name FROM tag WHERE post_id IN ($ids)");
        $tags = $statement->fetchAll(PDO::FETCH_COLUMN | PDO::FETCH_GROUP);
        foreach ($posts as $id => $post) {
            $post->tags = $tags[$id] ?? [];
        }
    }
}
