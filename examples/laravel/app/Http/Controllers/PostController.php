<?php

namespace App\Http\Controllers;

use App\Models\Post;
use Illuminate\View\View;

class PostController
{
    public function index(): View
    {
        return view('posts', ['posts' => Post::with('user')->latest('id')->limit(20)->get()]);
    }
}
