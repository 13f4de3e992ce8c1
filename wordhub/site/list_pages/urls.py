from django.urls import path

from wordhub.site.list_pages.views import browse, community, covers, editor, exports, manage, own_data, upload

app_name = "lists"
urlpatterns = [
    path("lists/", browse.browse, name="catalogue"),
    path("lists/mine/", browse.mine, name="mine"),
    path("lists/favourites/", browse.favourites, name="favourites"),
    path("lists/new/", upload.upload, name="new"),
    path("lists/new/<uuid:draft_id>/", upload.preview, name="preview"),
    path("lists/<slug:code>/", browse.detail, name="detail"),
    path("lists/<slug:code>/add/", upload.upload, name="add"),
    path("lists/<slug:code>/words/", editor.words, name="words"),
    path("lists/<slug:code>/quality/", editor.quality, name="quality"),
    path("lists/<slug:code>/details/", manage.details, name="details"),
    path("lists/<slug:code>/history/", manage.history, name="history"),
    path("lists/<slug:code>/history/<int:number>/restore/", manage.restore, name="restore"),
    path("lists/<slug:code>/delete/", manage.delete, name="delete"),
    path("lists/<slug:code>/cover/", covers.change, name="cover"),
    path("lists/<slug:code>/cover/<uuid:cover_id>/<slug:size>.jpg", covers.image, name="cover_image"),
    path("lists/<slug:code>/export/", exports.export, name="export"),
    path("lists/<slug:code>/print/", exports.printout, name="print"),
    path("lists/<slug:code>/cards/", exports.printout, {"layout": "mixed"}, name="cards"),
    path("lists/<slug:code>/favourite/", community.favourite, name="favourite"),
    path("lists/<slug:code>/rate/", community.rate, name="rate"),
    path("lists/<slug:code>/fork/", community.fork, name="fork"),
    path("lists/<slug:code>/qr.svg", community.qr_code, name="qr"),
    path("authors/<str:name>/", community.author, name="author"),
    path("accounts/archive/", own_data.archive, name="archive"),
    path("accounts/delete/", own_data.close_account, name="leave"),
]
