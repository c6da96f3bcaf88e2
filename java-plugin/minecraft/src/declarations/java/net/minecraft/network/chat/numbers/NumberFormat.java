package net.minecraft.network.chat.numbers;

// Source: Paper 26.2, PaperScoreboardFormat.java
public interface NumberFormat {}
