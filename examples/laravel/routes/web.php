<?php

use App\Http\Controllers\PostController;
use Illuminate\Support\Facades\Route;

Route::view('/', 'welcome');
Route::get('/posts', [PostController::class, 'index'])->name('posts.index');
