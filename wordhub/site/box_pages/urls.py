from django.urls import path

from wordhub.site.box_pages import guests, owners

app_name = "boxes"
urlpatterns = [
    path("box/<slug:box_code>/", guests.page, name="guest"),
    path("boxes/", owners.mine, name="boxes"),
    path("boxes/<slug:box_code>/", owners.box_page, name="box"),
    path("boxes/<slug:box_code>/qr.svg", owners.qr_code, name="qr"),
    path("boxes/<slug:box_code>/count/", owners.count, name="count"),
    path("boxes/<slug:box_code>/lid/", owners.lid, name="lid"),
    path("boxes/<slug:box_code>/words/", owners.words, name="read"),
    path("boxes/<slug:box_code>/room/", owners.room, name="room"),
    path("boxes/<slug:box_code>/delete/", owners.delete, name="delete"),
]
