from django.urls import path

from games.magic_word.play_results.views import play_results

app_name = "magic_word"
urlpatterns = [path("lists/<str:code>/play-results/", play_results, name="play_results")]
