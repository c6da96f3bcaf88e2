package com.mojang.brigadier.suggestion;

// Source: Brigadier 1.3, Suggestions.java
public class Suggestions {}
