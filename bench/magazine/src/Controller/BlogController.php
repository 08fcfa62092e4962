<?php

namespace App\Controller;

use App\Repository\PostRepository;
use App\Service\Keywords;
use Symfony\Component\HttpFoundation\Response;
use Twig\Environment;

final class BlogController
{
    public function __construct(private PostRepository $posts, private Keywords $keywords, private Environment $twig)
    {
    }

    public function index(): Response
    {
        $posts = $this->posts->findLatest();
        $keywords = $this->keywords->of($posts);

        return new Response($this->twig->render('blog/index.html.twig', ['posts' => $posts, 'keywords' => $keywords]));
    }

    public function badge(): Response
    {
        return new Response('');
    }
}
