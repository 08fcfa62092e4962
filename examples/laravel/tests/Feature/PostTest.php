<?php

namespace Tests\Feature;

use App\Models\Post;
use Illuminate\Foundation\Testing\RefreshDatabase;
use Tests\TestCase;

class PostTest extends TestCase
{
    use RefreshDatabase;

    public function testListsPosts(): void
    {
        $posts = Post::factory(6)->create();

        $this->get('/posts')->assertSee($posts->first()->title);
    }
}
