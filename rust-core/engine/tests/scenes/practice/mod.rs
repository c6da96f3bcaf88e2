mod lesson;
mod recording;
mod sensitivity;
